# During a throw, the delegate's frame has the delegating frame as its caller.
# level: detail
# needs: functions, exceptions, generators, yield-from, code-objects, frames, builtin KeyError, builtin next
# exercises: _gen_throw
# since: 3.13
def inner():
    try:
        yield
    except KeyError:
        yield sub.gi_frame.f_back.f_code.co_name, it.gi_running, it.gi_yieldfrom
def outer():
    yield from sub
sub, it = inner(), outer()
next(it)
print(it.throw(KeyError))
