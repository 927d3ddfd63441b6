# Hooks run in order, can veto later hooks, and an error in one stops the event.
# level: detail
# needs: functions, exceptions, import sys, builtin RuntimeError, builtin ValueError
# exercises: sys_audit_tstate
# since: 3.9
import sys


def first(event, args):
    if event == "sys.addaudithook":
        raise RuntimeError
    if event.startswith("test."):
        print(event, args)
        if not args:
            raise ValueError("refused")


sys.addaudithook(first)
sys.addaudithook(print)
sys.audit("test.one", 1, (2,))
sys.audit("test.none")
