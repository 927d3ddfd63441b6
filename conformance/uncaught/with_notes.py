# An exception with notes ends the program as its own type.
# level: language
# needs:
# exercises: print_exception
# since:
e = ValueError("bad")
e.add_note("a note")
print("before")
raise e
