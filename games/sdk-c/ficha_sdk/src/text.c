// Text: formatting it, choosing its language, and passing it to and from the host.

#include "internal.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *ficha_pick(FichaLanguage language, const char *english, const char *spanish) {
    return strcmp(language.code, "es") == 0 ? spanish : english;
}

const char *ficha_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) {
        ficha_fail("ficha_format cannot format \"%s\"", format);
    }

    size_t size = (size_t)length + 1;
    char *text = ficha_allocate(&ficha_call_arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

int32_t ficha_read_character(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] < 0x80) {
        *text += 1;
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) {
        return -1;
    }
    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    int32_t character = bytes[0] & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return -1;
        }
        character = character << 6 | (bytes[i] & 0x3F);
    }
    static const int32_t LEAST_BY_LENGTH[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < LEAST_BY_LENGTH[length] || character > 0x10FFFF || is_surrogate) {
        return -1;
    }
    *text += length;
    return character;
}

static void require_utf8(const char *text) {
    for (const char *rest = text; *rest;) {
        if (ficha_read_character(&rest) < 0) {
            ficha_fail("a text is not UTF-8: byte 0x%02X after \"%.*s\". Save the source as UTF-8, "
                       "and cut no text in the middle of a character.",
                       (unsigned char)*rest, (int)(rest - text), text);
        }
    }
}

static char *copy_bytes(FichaArena *arena, const void *bytes, size_t length) {
    char *copy = ficha_allocate(arena, length + 1, 1);
    return length > 0 ? memcpy(copy, bytes, length) : copy;
}

WireText ficha_wire_text(const char *text) {
    text = text ? text : "";
    require_utf8(text);
    size_t length = strlen(text);
    return (WireText){(uint8_t *)copy_bytes(&ficha_call_arena, text, length), length};
}

WireTexts ficha_wire_parts(const char *text, char separator) {
    WireTexts parts = {0};
    uint8_t *rest = ficha_wire_text(text).ptr;
    while (*rest) {
        size_t length = strcspn((const char *)rest, (char[]){separator, '\0'});
        *FICHA_APPEND(parts) = (WireText){rest, length};
        rest += length;
        if (*rest) {
            *rest++ = '\0';
        }
    }
    return parts;
}

WireTexts ficha_wire_words(const char *text) {
    WireTexts parts = ficha_wire_parts(text, ' ');
    WireTexts words = {0};
    for (size_t i = 0; i < parts.len; i++) {
        if (parts.ptr[i].len > 0) {
            *FICHA_APPEND(words) = parts.ptr[i];
        }
    }
    return words;
}

const char *ficha_c_text(WireText text) {
    return text.len > 0 ? (const char *)text.ptr : "";
}

const char *ficha_copy_text(FichaArena *arena, WireText text) {
    return copy_bytes(arena, text.ptr, text.len);
}

const char *ficha_take_text(FichaArena *arena, WireText text) {
    const char *copy = ficha_copy_text(arena, text);
    // The pointer of an empty text does not come from malloc.
    if (text.len > 0) {
        free(text.ptr);
    }
    return copy;
}

FichaLanguage ficha_take_language(WireText tag) {
    const char *letters = ficha_take_text(&ficha_call_arena, tag);
    FichaLanguage language = {0};
    for (size_t i = 0; i + 1 < sizeof language.code && isalpha((unsigned char)letters[i]); i++) {
        language.code[i] = (char)tolower((unsigned char)letters[i]);
    }
    return language;
}
