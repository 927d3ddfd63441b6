# _setprofileallthreads also profiles the thread that calls it.
# level: detail
# needs: functions, code-objects, import sys
# exercises: sys__setprofileallthreads, PyEval_SetProfileAllThreads
# since: 3.12
import sys
def profile(frame, event, arg):
    print(event, frame.f_code.co_name)
def f():
    pass
sys._setprofileallthreads(profile)
f()
sys._setprofileallthreads(None)
f()
print(sys.getprofile())
