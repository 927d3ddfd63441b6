# One manager can be entered again inside its own block.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with
# since: 3.9
class M:
    depth = 0
    def __enter__(self):
        self.depth += 1
        return self.depth
    def __exit__(self, *a):
        self.depth -= 1
m = M()
with m as a, m as b:
    print(a, b)
print(m.depth)
