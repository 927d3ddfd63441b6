# A class method that is called on an instance is reported as its function, with the class as first argument.
# level: detail
# needs: functions, decorators, classes, code-objects, import sys, builtin classmethod, builtin type
# exercises: _PyObject_GetMethodStackRef
# since: 3.14
import sys
class A:
    @classmethod
    def method(cls): pass
def call(a):
    a.method()
def report(code, offset, function, first):
    print(type(function).__name__, first)
monitoring = sys.monitoring
monitoring.use_tool_id(2, "case")
monitoring.register_callback(2, monitoring.events.CALL, report)
monitoring.set_local_events(2, call.__code__, monitoring.events.CALL)
call(A())
