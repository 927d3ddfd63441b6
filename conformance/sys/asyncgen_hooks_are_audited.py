# Setting the hooks of asynchronous generators raises two audit events, the finalizer's first.
# level: detail
# needs: lambda, import sys, builtin len
# exercises: _PyEval_SetAsyncGenFirstiter, _PyEval_SetAsyncGenFinalizer
# since: 3.9
import sys
sys.addaudithook(lambda event, arguments: print(event, arguments))
sys.set_asyncgen_hooks(len, len)
