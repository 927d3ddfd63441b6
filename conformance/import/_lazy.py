def __getattr__(name):
    if name == "made":
        return "on demand"
    raise AttributeError(name)


def __dir__():
    return ["made", "listed"]
