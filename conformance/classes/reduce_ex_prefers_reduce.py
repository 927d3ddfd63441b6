# __reduce_ex__ calls an overriding __reduce__.
# level: language
# needs:
# exercises: object___reduce_ex___impl
# since:
class C:
    def __reduce__(self):
        return "mine"
print(C().__reduce_ex__(0), C().__reduce_ex__(4))
