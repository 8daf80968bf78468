/** Claims as a file of data, and the instances that they are tested on. */
