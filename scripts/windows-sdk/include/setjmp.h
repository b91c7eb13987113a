#pragma once

typedef struct {
    long long registers[32];
} jmp_buf[1];
