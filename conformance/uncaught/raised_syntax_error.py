# A SyntaxError made by a program is reported by its message alone.
# level: detail
# needs: exceptions, builtin SyntaxError
# exercises: print_exception_file_and_line
# since: 3.9
raise SyntaxError("made up", ("file.py", 3, 2, "some text"))
