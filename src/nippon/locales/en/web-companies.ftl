# The names of seats that were given none. Every language's are loaded, so that a stored one is known.

company-pine = Pine
company-plum = Plum
company-persimmon = Persimmon
company-teal = Wave
