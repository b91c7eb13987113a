/* The headers in this folder come with MSVC, not with the Windows SDK. They declare just enough for
 * the SDK's own headers to be read. */
#pragma once

#include <sal.h>
#include <stdarg.h>

#ifdef __cplusplus
#define _CRT_BEGIN_C_HEADER extern "C" {
#define _CRT_END_C_HEADER }
#else
#define _CRT_BEGIN_C_HEADER
#define _CRT_END_C_HEADER
typedef unsigned short wchar_t;
#define _WCHAR_T_DEFINED
#endif

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __INTPTR_TYPE__ intptr_t;
typedef __UINTPTR_TYPE__ uintptr_t;

#ifndef NULL
#define NULL 0
#endif
#define _CRT_PACKING 8
#define __CRTDECL __cdecl
#define __CLRCALL_PURE_OR_CDECL __cdecl
#define __CLR_OR_THIS_CALL
#define _VCRTIMP
#define _CRTIMP
#define _UNALIGNED
#define _CRT_DEPRECATE_TEXT(text) __declspec(deprecated(text))
#define _CRT_INSECURE_DEPRECATE(replacement) _CRT_DEPRECATE_TEXT("MSVC warns of this function")
#define _CRT_INSECURE_DEPRECATE_MEMORY(replacement)
#define _CRT_STRINGIZE_(text) #text
#define _CRT_STRINGIZE(text) _CRT_STRINGIZE_(text)
#define _CRT_WIDE_(text) L##text
#define _CRT_WIDE(text) _CRT_WIDE_(text)
#define __crt_countof(array) (sizeof(array) / sizeof((array)[0]))
#define __crt_va_start va_start
#define __crt_va_end va_end
