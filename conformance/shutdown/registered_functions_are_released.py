# At exit the profile function, the trace function, the hooks of asynchronous generators, the codecs' search functions and the collector's callbacks are released in that order.
# level: detail
# needs: functions, default-arguments, variadic-parameters, classes, finalizers, bytes, import codecs, import gc, import os, import sys
# exercises: interpreter_clear, PyThreadState_Clear
# since: 3.10
import codecs, gc, os, sys
class Hook:
    def __init__(self, name): self.name = name
    def __call__(self, *args): pass
    def __del__(self, write=os.write): write(1, self.name)
gc.callbacks.append(Hook(b"collector\n"))
codecs.register(Hook(b"codec\n"))
sys.set_asyncgen_hooks(Hook(b"generators\n"))
sys.settrace(Hook(b"trace\n"))
sys.setprofile(Hook(b"profile\n"))
