# A class with type parameters has Generic after the bases that it lists, however they are passed.
# level: language
# needs: classes, inheritance, multiple-inheritance, comprehensions, type-parameters
# exercises: starunpack_helper_impl
# since: 3.12
class A: pass
class B: pass
class Plain[T](A, B): pass
class Starred[T](A, *[B]): pass
class WithKeywords[T](A, B, **{}): pass
for cls in Plain, Starred, WithKeywords:
    print([base.__name__ for base in cls.__bases__])
