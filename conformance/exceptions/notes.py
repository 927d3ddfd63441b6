# Notes are kept in a list that is made by the first of them.
# level: detail
# needs: exceptions, builtin Exception, builtin TypeError, builtin hasattr
# exercises: BaseException_add_note_impl
# since: 3.14
error = Exception()
print(hasattr(error, "__notes__"))
error.add_note("a")
error.add_note("b")
print(error.__notes__)
error.__notes__ = ()
for note in [1, "c"]:
    try:
        error.add_note(note)
    except TypeError as refusal:
        print(refusal)
