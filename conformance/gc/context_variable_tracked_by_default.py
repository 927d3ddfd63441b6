# A context variable is tracked only if its default could lead back to it.
# level: detail
# needs: keyword-arguments, import contextvars, import gc
# exercises: contextvar_new
# since: 3.9
import gc
from contextvars import ContextVar
print(gc.is_tracked(ContextVar("a", default=1)), gc.is_tracked(ContextVar("a", default=[])))
