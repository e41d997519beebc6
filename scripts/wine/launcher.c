/* Runs a program in a console that is reading keys. Wine 8's reads none until some process peeks at them. */
#include <process.h>
#include <windows.h>

static BOOL WINAPI leave_to_the_program(DWORD event) {
    return event == CTRL_C_EVENT;
}

int wmain(int count, wchar_t **arguments) {
    INPUT_RECORD record;
    DWORD read;
    if (count < 2) {
        return 2;
    }
    PeekConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &record, 1, &read);
    SetConsoleCtrlHandler(leave_to_the_program, TRUE);
    return (int)_wspawnv(_P_WAIT, arguments[1], (const wchar_t *const *)arguments + 1);
}
