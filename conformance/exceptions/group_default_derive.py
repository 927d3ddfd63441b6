# Without its own derive, a subclass splits into plain groups.
# level: language
# needs: classes, inheritance, builtin BaseExceptionGroup, builtin ExceptionGroup, builtin KeyError, builtin SystemExit, builtin type
# exercises: BaseExceptionGroup_derive_impl
# since: 3.11
class G(BaseExceptionGroup):
    pass
a, b = G("m", [KeyError(), SystemExit()]).split(KeyError)
print(type(a) is ExceptionGroup, type(b) is BaseExceptionGroup)
