# A relative import without a from-list needs its first part in sys.modules.
# level: detail
# needs: keyword-arguments, exceptions, import sys, builtin KeyError, builtin ValueError, builtin __import__
# exercises: PyImport_ImportModuleLevelObject
# since: 3.13
import sys
sys.modules["p.a.b"] = sys
try:
    __import__("a.b", {"__package__": "p"}, level=1)
except KeyError as e:
    print(e)
try:
    __import__("")
except ValueError as e:
    print(e)
