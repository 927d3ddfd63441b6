# An exception with notes ends the program as its own type.
# level: language
# needs: exceptions, builtin ValueError
# exercises: print_exception
# since: 3.11
e = ValueError("bad")
e.add_note("a note")
print("before")
raise e
