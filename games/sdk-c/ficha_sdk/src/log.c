// Sends standard output and error to the log. Only a WebAssembly build needs it.
//
// The C library writes through four WASI imports, which are defined here instead. Importing them
// would also import a clock, and a game with a clock gets its ticks one at a time.

#include "internal.h"

#include <string.h>
#include <unistd.h>
#include <wasi/api.h>

// The host cuts a text at 8 KiB, so a longer line is split.
static char log_line[8192];
static size_t log_length;

/// The host would end the match at a line that is not UTF-8.
static void replace_invalid_bytes(char *text) {
    for (const char *rest = text; *rest;) {
        if (ficha_read_character(&rest) < 0) {
            text[rest - text] = '?';
        }
    }
}

static void end_log_line(void) {
    log_line[log_length] = '\0';
    replace_invalid_bytes(log_line);
    ficha_game_log_write(&(WireText){(uint8_t *)log_line, strlen(log_line)});
    log_length = 0;
}

void ficha_flush_log(void) {
    if (log_length > 0) {
        end_log_line();
    }
}

static void log_byte(char byte) {
    if (byte != '\n') {
        log_line[log_length++] = byte;
    }
    if (byte == '\n' || log_length == sizeof log_line - 1) {
        end_log_line();
    }
}

int32_t __imported_wasi_snapshot_preview1_fd_write(int32_t file, const __wasi_ciovec_t *buffers,
                                                   size_t count, size_t *written) {
    if (file != STDOUT_FILENO && file != STDERR_FILENO) {
        return __WASI_ERRNO_BADF;
    }
    *written = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t at = 0; at < buffers[i].buf_len; at++) {
            log_byte((char)buffers[i].buf[at]);
        }
        *written += buffers[i].buf_len;
    }
    return __WASI_ERRNO_SUCCESS;
}

int32_t __imported_wasi_snapshot_preview1_fd_close(int32_t file) {
    return __WASI_ERRNO_BADF;
}

int32_t __imported_wasi_snapshot_preview1_fd_fdstat_get(int32_t file, __wasi_fdstat_t *status) {
    return __WASI_ERRNO_BADF;
}

int32_t __imported_wasi_snapshot_preview1_fd_seek(int32_t file, int64_t offset, int32_t whence,
                                                  uint64_t *position) {
    return __WASI_ERRNO_SPIPE;
}
