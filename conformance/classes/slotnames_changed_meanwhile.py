# __getstate__ notices when the list of slot names changes under it.
# level: detail
# needs:
# exercises: object_getstate_default
# since:
class C:
    __slotnames__ = ["a", "b"]
    @property
    def a(self):
        C.__slotnames__.pop()
try:
    C().__getstate__()
except RuntimeError as e:
    print(e)
