# Without its own derive, a subclass splits into plain groups.
# level: language
# needs:
# exercises: BaseExceptionGroup_derive_impl
# since:
class G(BaseExceptionGroup):
    pass
a, b = G("m", [KeyError(), SystemExit()]).split(KeyError)
print(type(a) is ExceptionGroup, type(b) is BaseExceptionGroup)
