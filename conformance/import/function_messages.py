# __import__ checks its name, level and globals.
# level: detail
# needs: keyword-arguments, exceptions, builtin ImportError, builtin KeyError, builtin TypeError, builtin ValueError, builtin __import__
# exercises: PyImport_ImportModuleLevelObject
# since: 3.11
try:
    __import__(1)
except TypeError as e:
    print(e)
try:
    __import__("a", level=-1)
except ValueError as e:
    print(e)
try:
    __import__("a", level=1)
except KeyError as e:
    print(e)
try:
    __import__("a", 1, level=1)
except TypeError as e:
    print(e)
try:
    __import__("a", {"__package__": 1}, level=1)
except TypeError as e:
    print(e)
try:
    __import__("a", {"__package__": "p"}, level=2)
except ImportError as e:
    print(e)
