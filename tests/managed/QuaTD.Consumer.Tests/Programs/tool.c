/* Stands in for dotnet, git, vswhere, cmake and winget. It logs its command line in the folder
 * STAND_INS, prints NAME.exe.says, and exits with the number in NAME.exe.code. For an argument that
 * names a folder in STAND_INS\store, it moves that folder to the place written in FOLDER.to. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { kLongest = 1024 };

static void read_beside(const char* path, const char* extension, char text[kLongest]) {
    char name[kLongest];
    sprintf_s(name, sizeof name, "%s.%s", path, extension);
    FILE* file = fopen(name, "r");
    text[file != NULL ? fread(text, 1, kLongest - 1, file) : 0] = '\0';
    if (file != NULL) {
        fclose(file);
    }
}

int main(int count, char** arguments) {
    char root[MAX_PATH];
    char self[MAX_PATH];
    char path[kLongest];
    char text[kLongest];
    GetEnvironmentVariableA("STAND_INS", root, sizeof root);
    GetModuleFileNameA(NULL, self, sizeof self);

    sprintf_s(path, sizeof path, "%s\\log.txt", root);
    FILE* log = fopen(path, "a");
    if (log == NULL) {
        return EXIT_FAILURE;
    }
    fputs(strrchr(self, '\\') + 1, log);
    for (int i = 1; i < count; ++i) {
        fputs(" ", log);
        fputs(arguments[i], log);
        sprintf_s(path, sizeof path, "%s\\store\\%s", root, arguments[i]);
        read_beside(path, "to", text);
        if (text[0] != '\0') {
            MoveFileA(path, text);
        }
    }
    fputs("\n", log);
    fclose(log);

    if (count > 1 && strcmp(arguments[1], "--version") == 0) {
        return EXIT_SUCCESS;
    }
    read_beside(self, "says", text);
    fputs(text, stdout);
    read_beside(self, "code", text);
    return (int)strtol(text, NULL, 10);
}
