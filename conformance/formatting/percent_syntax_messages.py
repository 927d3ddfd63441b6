# % gives the place of an unknown conversion.
# level: detail
# needs: exceptions, builtin ValueError
# exercises: unicode_format_arg_parse
# since: 3.9
try:
    "ab%y" % 1
except ValueError as e:
    print(e)
try:
    "%\u20ac" % 1
except ValueError as e:
    print(e)
try:
    "%\n" % 1
except ValueError as e:
    print(e)
try:
    "%5%" % 1
except ValueError as e:
    print(e)
try:
    "%(a" % {}
except ValueError as e:
    print(e)
try:
    "%" % ()
except ValueError as e:
    print(e)
try:
    "%99999999999999999999d" % 1
except ValueError as e:
    print(e)
try:
    "%.9999999999d" % 1
except ValueError as e:
    print(e)
