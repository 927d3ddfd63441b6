# An error in applying a decorator is placed at that decorator.
# level: detail
# needs:
# exercises: codegen_apply_decorators
# since:
try:
    @id
    @len
    @id
    def f():
        pass
except TypeError as e:
    print(e.__traceback__.tb_lineno)
