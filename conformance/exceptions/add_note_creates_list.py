# __notes__ appears with the first note, and notes must be strings.
# level: language
# needs: exceptions, builtin Exception, builtin TypeError, builtin hasattr
# exercises: BaseException_add_note_impl
# since: 3.11
e = Exception("m")
print(hasattr(e, "__notes__"))
e.add_note("a")
e.add_note("b")
try:
    e.add_note(1)
except TypeError:
    print("TypeError")
print(e.__notes__, e)
