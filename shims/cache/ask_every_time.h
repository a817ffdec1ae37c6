// Never compiled. ccache runs the preprocessor, and so nvmend, every time for a file whose headers hold __TIME__ .
