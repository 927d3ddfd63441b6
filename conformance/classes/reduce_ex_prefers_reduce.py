# __reduce_ex__ calls an overriding __reduce__.
# level: language
# needs: functions, classes
# exercises: object___reduce_ex___impl
# since: 3.9
class C:
    def __reduce__(self):
        return "mine"
print(C().__reduce_ex__(0), C().__reduce_ex__(4))
