# Each conversion needs an argument.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_format_getnextarg
# since: 3.9
try:
    "%s %s" % (1,)
except TypeError:
    print("TypeError")
try:
    "%s %s" % [1, 2]
except TypeError:
    print("TypeError")
try:
    "%s" % ()
except TypeError:
    print("TypeError")
