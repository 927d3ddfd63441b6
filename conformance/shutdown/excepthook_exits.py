# sys.excepthook sees sys.last_exc already set, and may choose the status.
# level: detail
# needs: functions, import sys
# exercises: _PyErr_PrintEx
# since: 3.12
import sys


def hook(kind, value, traceback):
    print(kind.__name__, value is sys.last_exc, traceback.tb_lineno)
    sys.exit(5)


sys.excepthook = hook
1 / 0
