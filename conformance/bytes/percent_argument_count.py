# Arguments and conversions must be equally many.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: getnextarg
# since: 3.9
try:
    b"%d%d" % 1
except TypeError:
    print("TypeError")
try:
    b"%d" % (1, 2)
except TypeError:
    print("TypeError")
try:
    b"%" % ()
except ValueError:
    print("ValueError")
