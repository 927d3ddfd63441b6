# A missing name raises ImportError, which names the module.
try:
    from sys import nothing
except ImportError as error:
    print(error, error.name, error.name_from)
