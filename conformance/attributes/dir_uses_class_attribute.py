# dir follows __class__ and ignores a __dict__ that is no dict.
# level: detail
# needs: classes, comprehensions, builtin dir
# exercises: object___dir___impl
# since: 3.9
class Other:
    theirs = 1
class C:
    __class__ = Other
    __dict__ = 5
    mine = 1
print([n for n in dir(C()) if n[0] != "_"])
