# Arguments and conversions must be equally many.
# level: language
# needs:
# exercises: getnextarg
# since:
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
