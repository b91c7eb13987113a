quatd_add_test(pixels_tests LIBRARIES pixels SOURCES drawing_test.cpp sprite_test.cpp turning_test.cpp)
