# An error in __exit__ is placed at the manager's expression.
# level: detail
# needs:
# exercises: codegen_with
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        raise KeyError
try:
    with (
        M()
    ):
        pass
except KeyError as e:
    print(e.__traceback__.tb_lineno)
