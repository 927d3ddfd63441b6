# Every use of a dead proxy is a ReferenceError.
# level: language
# needs: del, classes, inheritance, exceptions, import gc, import weakref, builtin ReferenceError, builtin bool, builtin iter, builtin len, builtin list, builtin str
# exercises: proxy_check_ref
# since: 3.9
import gc
import weakref


class MyList(list):
    pass


a = MyList()
p = weakref.proxy(a)
del a
gc.collect()
try:
    p.x
except ReferenceError:
    print("ReferenceError")
try:
    p.x = 1
except ReferenceError:
    print("ReferenceError")
try:
    bool(p)
except ReferenceError:
    print("ReferenceError")
try:
    len(p)
except ReferenceError:
    print("ReferenceError")
try:
    p + []
except ReferenceError:
    print("ReferenceError")
try:
    str(p)
except ReferenceError:
    print("ReferenceError")
try:
    iter(p)
except ReferenceError:
    print("ReferenceError")
