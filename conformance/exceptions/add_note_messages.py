# add_note needs a string, and __notes__ to be a list.
# level: detail
# needs: exceptions, builtin Exception, builtin TypeError
# exercises: BaseException_add_note_impl
# since: 3.14
e = Exception()
try:
    e.add_note(1)
except TypeError as problem:
    print(problem)
e.__notes__ = ()
try:
    e.add_note("a")
except TypeError as problem:
    print(problem)
