export const LEARN_ADDRESS = "#/learn";

export const addressOf = ({ id }: { id: string }): string => `${LEARN_ADDRESS}/${id}`;
