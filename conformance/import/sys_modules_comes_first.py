# An entry in sys.modules is used as it is, and None blocks the import.
# level: language
# needs: functions, exceptions, complex, import sys, builtin ModuleNotFoundError
# exercises: import_get_module
# since: 3.9
import sys
sys.modules["invented"] = 3 + 4j
sys.modules["_noisy"] = None
from invented import imag
print(imag)
try:
    import _noisy
except ModuleNotFoundError:
    print("ModuleNotFoundError")
