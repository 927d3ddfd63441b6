# __import__ checks its name, level and globals.
# level: detail
# needs:
# exercises: PyImport_ImportModuleLevelObject
# since:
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
