"The docstring."
size: int = 1
item: Later


class Later:
    pass
