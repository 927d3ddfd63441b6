# characters_written takes an index and can be deleted once.
# level: detail
# needs: del, exceptions, big-ints, builtin AttributeError, builtin BlockingIOError, builtin TypeError, builtin ValueError
# exercises: OSError_written_set
# since: 3.9
e = BlockingIOError(11, "s", 5)
print(e.characters_written, e.filename, BlockingIOError(11, "s", "f").filename)
try:
    e.characters_written = "a"
except TypeError as problem:
    print(problem)
try:
    e.characters_written = 10 ** 30
except ValueError as problem:
    print(problem)
del e.characters_written
try:
    del e.characters_written
except AttributeError as problem:
    print(problem)
try:
    e.characters_written
except AttributeError as problem:
    print(problem)
