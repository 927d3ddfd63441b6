# A context variable is tracked only if its default could lead back to it.
# level: detail
# needs:
# exercises: contextvar_new
# since:
import gc
from contextvars import ContextVar
print(gc.is_tracked(ContextVar("a", default=1)), gc.is_tracked(ContextVar("a", default=[])))
