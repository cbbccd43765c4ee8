## An assignment's support files

support-outside = a support file must be in the assignment's folder, or in a folder within it
support-is-handed-in = this is the file that students hand in, so it cannot be a support file too
