// Reports a game's misuse of the SDK.

#include "internal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void ficha_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("ficha_sdk: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

int ficha_in_range(int value, int least, int most, const char *what) {
    if (value < least || value > most) {
        ficha_fail("%s is %d, but must be from %d to %d", what, value, least, most);
    }
    return value;
}

int ficha_field_in_range(int value, int least, int most, const char *field, const char *kind,
                         WireText id) {
    if (value < least || value > most) {
        const char *what = ficha_format("the %s of the %s \"%s\"", field, kind, ficha_c_text(id));
        ficha_in_range(value, least, most, what);
    }
    return value;
}
