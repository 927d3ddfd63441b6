# __getnewargs__ is called before copyreg is imported.
# level: detail
# needs: functions, classes, import sys
# exercises: reduce_newobj
# since: 3.9
import sys
class A:
    def __getnewargs__(self):
        print("copyreg" in sys.modules)
        return ()
sys.modules.pop("copyreg", None)
A().__reduce_ex__(2)
print("copyreg" in sys.modules)
