// Loads a library as Godot does, and looks for a function in it: loader.exe LIBRARY FUNCTION

#include <stdio.h>
#include <windows.h>

int main(int count, char **args) {
    HMODULE library = count == 3 ? LoadLibraryA(args[1]) : NULL;
    if (!library) {
        printf("the library does not load: Windows error %lu\n", GetLastError());
        return 1;
    }
    if (!GetProcAddress(library, args[2])) {
        printf("the library has no %s\n", args[2]);
        return 1;
    }
    return !FreeLibrary(library);
}
