# A group has a message and a tuple of exceptions, both read-only.
# level: language
# needs: exceptions, builtin AttributeError, builtin ExceptionGroup, builtin KeyError, builtin tuple
# exercises: BaseExceptionGroup_new
# since: 3.11
leaves = [KeyError()]
g = ExceptionGroup("m", leaves)
print(g.message, g.exceptions == tuple(leaves), g.args[0])
try:
    g.message = "x"
except AttributeError:
    print("AttributeError")
try:
    g.exceptions = ()
except AttributeError:
    print("AttributeError")
